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

  <artifactId>wordmill-planner</artifactId>
  <description>Calibrates a cost model, and predicts.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-tokenizers</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-input</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-mr-job</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-datasets</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-results</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-harness</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
    </dependency>
  </dependencies>
</project>
