<?xml version="1.0" encoding="UTF-8"?>
<site xmlns="http://maven.apache.org/SITE/2.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
      xsi:schemaLocation="http://maven.apache.org/SITE/2.0.0 https://maven.apache.org/xsd/site-2.0.0.xsd"
      name="bench-maven-plugin">
  <skin>
    <groupId>org.apache.maven.skins</groupId>
    <artifactId>maven-fluido-skin</artifactId>
    <version>2.1.0</version>
  </skin>
  <body>
    <menu name="Manual">
      <item name="Using the gate" href="index.html"/>
      <item name="Goals and parameters" href="configuration.html"/>
      <item name="Verdicts and failures" href="verdicts.html"/>
      <item name="What gets measured" href="selection.html"/>
      <item name="Method and limits" href="method.html"/>
      <item name="Measured figures" href="figures.html"/>
      <item name="Files" href="files.html"/>
      <item name="Working on the plugin" href="development.html"/>
    </menu>
  </body>
</site>
