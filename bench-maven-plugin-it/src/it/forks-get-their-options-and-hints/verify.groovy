def project = new dev.benchgate.it.Project(binding.variables)

def build = project.firstBuild().hasVerdicts(options: 'new', hints: 'new', consumed: 'new', returned: 'new')

// Of two values the later wins, so this shows the order of the arguments too.
assert project.file('target/options').text == 'prepended, from the plugin, appended'

// Of three like methods, the JVM compiles only the one without a hint.
def log = build.report('fork-logs').listFiles()*.text.find { it.contains('JvmBenchmarks.hints') }
assert log.findAll(/ shop\.\S+::(plain|outer|inner) /) { it[1] } as Set == ['plain'] as Set

// Dead code would take a nanosecond or so, and no machine takes 1,000 chained roots in 100.
assert build.time('consumed').candidateScore > 100
assert build.time('returned').candidateScore > 100

return true
