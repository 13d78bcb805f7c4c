<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>shop</groupId>
    <artifactId>build-without-benchmarks-fails</artifactId>
    <version>1</version>
  </parent>
  <artifactId>till</artifactId>
</project>
