def project = new dev.benchgate.it.Project(binding.variables)

[
    '-Dbench.threshold=5': ['bench.threshold "5" is ambiguous', 'write 5% or 500%'],
    '-Dbench.include=read(': ['bench.include "read(" is not a regular expression'],
    '-Dbench.failOnRegression=ture': ['bench.failOnRegression "ture" is neither true nor false'],
    '-Dbench.jvm=no-such-jdk': ['no-such-jdk" does not exist', "give a JDK's home"],
    '-Dbench.jvmArgs=-XX:+NoSuchOption': ['does not start with bench.jvmArgs', 'Unrecognized VM option'],
    '-Dbench.include=Calendar': ['bench.include "Calendar" matches no benchmark', 'shop.ClockBenchmarks.read'],
    '-Dbench.minimumBenchmarks=2': ['Found 1 benchmark, but bench.minimumBenchmarks is 2'],
].each { option, message ->
  project.fails('bench:check', '-Dbench.select=all', option).refuses(*message)
}

return true
