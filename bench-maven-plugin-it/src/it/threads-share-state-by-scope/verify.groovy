def project = new dev.benchgate.it.Project(binding.variables)

def build = project.firstBuild().hasVerdicts(crowd: 'new', queue: 'new')
assert build.time('crowd').threads == 3
assert build.time('queue').threads == 6
assert build.jmhResult('queue').secondaryMetrics.keySet().containsAll('put', 'take')

// One line for each instance of a state, with the number of threads that used it.
assert project.file('target/visits').readLines().countBy { it } ==
    ['Shared 3': 1, 'Own 1': 3, 'Team 3': 2]

return true
