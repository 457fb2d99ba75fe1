<!-- What clusters need, beside what the cli module has put into the install. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>install</id>
  <formats>
    <format>dir</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <fileSets>
    <fileSet>
      <directory>../bench/mini-cluster/target/lib</directory>
      <outputDirectory>lib/mini-cluster</outputDirectory>
    </fileSet>
  </fileSets>
  <files>
    <file>
      <source>../bench/mini-cluster/target/wordmill-mini-cluster-${project.version}.jar</source>
      <outputDirectory>lib/mini-cluster</outputDirectory>
      <destName>wordmill-mini-cluster.jar</destName>
    </file>
    <file>
      <source>../mr-job/target/wordmill-job.jar</source>
    </file>
  </files>
</assembly>
