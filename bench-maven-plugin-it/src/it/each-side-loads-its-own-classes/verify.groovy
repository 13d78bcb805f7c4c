def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Edition', 'first', 'second')
project.file('src/main/resources/edition.txt').text = 'second'
def seen = project.file('target/seen')
assert seen.delete()

project.passes('verify', '-Dbench.failOnRegression=false')
def forks = seen.readLines().countBy { it }
assert forks.keySet() == ['first first', 'second second'] as Set
assert forks['first first'] == forks['second second']

// This would give both sides the new code, and so hide any slowdown.
project.fails('verify', '-Dbench.jvmArgs=-Xbootclasspath/a:target/classes')
    .hasVerdicts(name: 'failed')
    .says('loaded a class from outside its own class path', 'shop/Edition.class came from')

return true
