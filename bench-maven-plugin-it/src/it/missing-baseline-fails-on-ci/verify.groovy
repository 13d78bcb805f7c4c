def project = new dev.benchgate.it.Project(binding.variables)

project.firstBuild().refuses('There is no baseline', 'bench.requireBaseline is true')
assert !project.file('target/bench/baseline').exists()

def onCi = project.withVariable('GITHUB_ACTIONS', 'true')
onCi.fails('verify').refuses('bench.requireBaseline is true on CI', '-Dbench.requireBaseline=false')
onCi.passes('verify', '-Dbench.requireBaseline=false').hasVerdicts(read: 'new')
onCi.passes('verify').hasVerdicts(read: 'identical')

return true
