def project = new dev.benchgate.it.Project(binding.variables)

project.firstBuild().says('Skipped, because bench.skip is true')
assert !project.file('target/bench').exists()

project.passes('verify', '-DskipTests').hasVerdicts(read: 'new')

project.fails('verify', '-Dmaven.test.skip').refuses('maven.test.skip keeps', 'Use -DskipTests')

return true
