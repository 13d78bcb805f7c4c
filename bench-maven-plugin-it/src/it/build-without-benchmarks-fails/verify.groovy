def project = new dev.benchgate.it.Project(binding.variables)

project.firstBuild().says('till: No benchmarks were found', 'shelf: No benchmarks were found', 'Add a @Benchmark')

return true
