<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
    xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.wordmill</groupId>
    <artifactId>wordmill</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>wordmill-chooser</artifactId>
  <description>Measures tokenizers on a sample, and recommends one.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-tokenizers</artifactId>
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
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.opennlp</groupId>
      <artifactId>opennlp-tools</artifactId>
      <version>2.5.12</version>
    </dependency>
    <dependency>
      <groupId>org.apache.opennlp</groupId>
      <artifactId>opennlp-models-langdetect</artifactId>
      <version>1.3.0</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-annotations</artifactId>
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
  </dependencies>
</project>
