<?xml version="1.0" encoding="UTF-8"?>
<!-- What the local runner reads from a configuration that is not the job's. See LeanDefaults. -->
<configuration>
  <property>
    <name>fs.AbstractFileSystem.file.impl</name>
    <value>org.apache.hadoop.fs.local.LocalFs</value>
  </property>
</configuration>
