<!-- "hadoop jar" unpacks a jar for every run, and puts its lib/ on the class path, as YARN does.
     One file there unpacks far faster than thousands of classes. -->
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>job</id>
  <formats>
    <format>jar</format>
  </formats>
  <includeBaseDirectory>false</includeBaseDirectory>
  <files>
    <file>
      <source>${project.build.directory}/wordmill-shaded.jar</source>
      <outputDirectory>lib</outputDirectory>
    </file>
  </files>
</assembly>
