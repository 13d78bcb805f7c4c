<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shop</groupId>
    <artifactId>parent</artifactId>
    <version>1</version>
    <relativePath>../parent</relativePath>
  </parent>
  <artifactId>forks-get-their-options-and-hints</artifactId>
  <properties>
    <bench.jvmArgs>"-Dsecond=from the plugin" -Dthird=overridden</bench.jvmArgs>
  </properties>
</project>
