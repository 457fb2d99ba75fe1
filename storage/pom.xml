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

  <artifactId>wordmill-storage</artifactId>
  <description>Safe writing to any file system: claim, draft, publish.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-text</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
  </dependencies>
</project>
