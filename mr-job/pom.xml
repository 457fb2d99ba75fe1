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

  <artifactId>wordmill-mr-job</artifactId>
  <description>The one MapReduce job, and the one way to read input.</description>

  <dependencies>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-tokenizers</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.hadoop</groupId>
      <artifactId>hadoop-client</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>com.github.luben</groupId>
      <artifactId>zstd-jni</artifactId>
      <version>1.6.0-1</version>
    </dependency>
    <dependency>
      <groupId>dev.wordmill</groupId>
      <artifactId>wordmill-tokenizers</artifactId>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- The jar for "hadoop jar". zstd-jni keeps its package, which its native code names. -->
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/wordmill-job.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <minimizeJar>true</minimizeJar>
              <artifactSet>
                <includes>
                  <include>dev.wordmill:*</include>
                  <include>com.ibm.icu:*</include>
                  <include>org.apache.lucene:*</include>
                  <include>com.fasterxml.jackson.core:*</include>
                  <include>com.fasterxml.jackson.dataformat:*</include>
                  <include>com.github.luben:*</include>
                  <include>commons-io:*</include>
                  <include>org.apache.commons:commons-compress</include>
                  <include>org.apache.commons:commons-lang3</include>
                  <include>commons-codec:*</include>
                </includes>
              </artifactSet>
              <!-- Hadoop unpacks the jar for every job, so each file left out saves time. -->
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>META-INF/versions/**</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>module-info.class</exclude>
                    <exclude>META-INF/services/org.apache.lucene.*</exclude>
                    <exclude>%regex[com/ibm/icu/impl/data/icudata/(coll|curr|lang|rbnf|region|translit|unit|zone)/.*]</exclude>
                    <exclude>%regex[com/ibm/icu/impl/data/icudata/[a-z][a-z][a-z]?(_[A-Z0-9][^/]*)?\.res]</exclude>
                    <exclude>%regex[(aix|freebsd|win|linux/(arm|i386|loongarch64|mips64|ppc64|riscv64))/.*]</exclude>
                  </excludes>
                </filter>
                <!-- These are loaded by name. -->
                <filter>
                  <artifact>org.apache.lucene:*</artifact>
                  <excludeDefaults>false</excludeDefaults>
                  <includes>
                    <include>**/tokenattributes/**</include>
                    <include>**/*AttributeImpl*</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>com.ibm.icu:*</artifact>
                  <excludeDefaults>false</excludeDefaults>
                  <includes>
                    <include>**/BreakIteratorFactory*</include>
                  </includes>
                </filter>
                <filter>
                  <artifact>dev.wordmill:*</artifact>
                  <includes>
                    <include>**</include>
                  </includes>
                </filter>
              </filters>
              <relocations>
                <relocation>
                  <pattern>com.ibm.icu</pattern>
                  <shadedPattern>dev.wordmill.shaded.icu</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.lucene</pattern>
                  <shadedPattern>dev.wordmill.shaded.lucene</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>com.fasterxml.jackson</pattern>
                  <shadedPattern>dev.wordmill.shaded.jackson</shadedPattern>
                </relocation>
                <relocation>
                  <pattern>org.apache.commons</pattern>
                  <shadedPattern>dev.wordmill.shaded.commons</shadedPattern>
                </relocation>
              </relocations>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ApacheNoticeResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.AppendingTransformer">
                  <resource>META-INF/LICENSE.txt</resource>
                </transformer>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.wordmill.job.run.WordCount</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
