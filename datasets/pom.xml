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

  <artifactId>wordmill-datasets</artifactId>
  <description>Generates, samples, profiles and fingerprints corpora; reads gold segmentations.</description>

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
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-math3</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-tokenizers</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>de.bwaldvogel</groupId>
      <artifactId>liblinear</artifactId>
      <version>2.44</version>
    </dependency>
  </dependencies>
</project>
