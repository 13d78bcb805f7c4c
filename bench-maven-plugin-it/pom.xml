<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.benchgate</groupId>
    <artifactId>bench-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>bench-maven-plugin-it</artifactId>
  <name>Bench Integration Tests</name>
  <description>Small projects that use the plugin, built by real Maven on real JVMs, the replay of recorded turns, and the trial against stock JMH.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
    <maven.install.skip>true</maven.install.skip>
    <it.mavenHome>${maven.home}</it.mavenHome>
    <!-- These builds are over before the optimising compiler would pay. -->
    <it.mavenOpts>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</it.mavenOpts>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.benchgate</groupId>
      <artifactId>bench-maven-plugin</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <!-- To run one project: mvn verify -Dinvoker.test=slowdown-fails-the-build -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <configuration>
          <cloneProjectsTo>${project.build.directory}/it</cloneProjectsTo>
          <localRepositoryPath>${project.build.directory}/it-repository</localRepositoryPath>
          <pomExcludes>
            <pomExclude>parent/pom.xml</pomExclude>
          </pomExcludes>
          <mavenHome>${it.mavenHome}</mavenHome>
          <mavenOpts>${it.mavenOpts}</mavenOpts>
          <mergeUserSettings>true</mergeUserSettings>
          <streamLogsOnFailures>true</streamLogsOnFailures>
          <postBuildHookScript>verify</postBuildHookScript>
          <addTestClassPath>true</addTestClassPath>
          <!-- With these, a verify script starts further builds just like the first. -->
          <scriptVariables>
            <mavenHome>${it.mavenHome}</mavenHome>
            <mavenOpts>${it.mavenOpts}</mavenOpts>
            <userSettings>${session.request.userSettingsFile.path}</userSettings>
            <globalSettings>${session.request.globalSettingsFile.path}</globalSettings>
            <sharedProperties>${project.basedir}/src/it/invoker.properties</sharedProperties>
          </scriptVariables>
        </configuration>
        <executions>
          <execution>
            <goals>
              <goal>install</goal>
              <goal>integration-test</goal>
              <goal>verify</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>replay</id>
      <build>
        <plugins>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>dev.benchgate.replay.Replay</mainClass>
                  <commandlineArgs>${replay}</commandlineArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>trial</id>
      <properties>
        <trial>
          gate:quiet:0:1 gate:noisy:0:1 gate:noisy:10:1 gate:quiet:100:1 stock:noisy:0:1 stock:noisy:10:1
        </trial>
        <trial.directory>${project.build.directory}/trial</trial.directory>
      </properties>
      <build>
        <plugins>
          <!-- It only puts the plugin where the trial's builds find it. -->
          <plugin>
            <artifactId>maven-invoker-plugin</artifactId>
            <configuration>
              <skipInstallation>false</skipInstallation>
              <skipInvocation>true</skipInvocation>
            </configuration>
          </plugin>
          <plugin>
            <groupId>org.codehaus.mojo</groupId>
            <artifactId>exec-maven-plugin</artifactId>
            <executions>
              <execution>
                <id>trial</id>
                <phase>verify</phase>
                <goals>
                  <goal>java</goal>
                </goals>
                <configuration>
                  <mainClass>dev.benchgate.trial.Trial</mainClass>
                  <arguments>
                    <argument>${project.basedir}/src/trial</argument>
                    <argument>${trial.directory}</argument>
                    <argument>${trial}</argument>
                    <argument>${maven.home}/bin/mvn</argument>
                    <argument>--batch-mode</argument>
                    <argument>-Dmaven.repo.local=${project.build.directory}/it-repository</argument>
                    <argument>-Dplugin.version=${project.version}</argument>
                  </arguments>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
    <!-- The invoker heeds none of the usual ways to skip tests. -->
    <profile>
      <id>bench</id>
      <properties>
        <invoker.skip>true</invoker.skip>
        <maven.test.skip>true</maven.test.skip>
      </properties>
    </profile>
    <profile>
      <id>tests-not-run</id>
      <activation>
        <property>
          <name>skipTests</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <invoker.skip>true</invoker.skip>
      </properties>
    </profile>
    <profile>
      <id>tests-not-compiled</id>
      <activation>
        <property>
          <name>maven.test.skip</name>
          <value>true</value>
        </property>
      </activation>
      <properties>
        <invoker.skip>true</invoker.skip>
      </properties>
    </profile>
  </profiles>
</project>
