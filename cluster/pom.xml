<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>wordmill-cluster</artifactId>
  <description>Where a job runs: in this process, on the mini cluster or on YARN.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-text</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-storage</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-input</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <!-- Under Kerberos, a client needs this to find its token for the application master. -->
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-mapreduce-client-app</artifactId>
      <version>${hadoop.version}</version>
      <scope>runtime</scope>
      <exclusions>
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-lang3</artifactId>
    </dependency>
  </dependencies>
</project>
