def project = new dev.benchgate.it.Project(binding.variables)

def adaptive = '-Dbench.schedule=adaptive'
def same = project.passes('verify', adaptive, '-Dbench.select=all').hasVerdicts(take: 'unchanged')
assert same.time('take').message.contains('stopped while it waited')

// A printer that also worked through the other side's turns would take half its time per receipt.
project.edit('Printer', 'NANOS_EACH = 100_000', 'NANOS_EACH = 1_000_000')
def slower = project.fails('verify', adaptive).hasVerdicts(take: 'regressed').time('take')
assert slower.candidateScore > 750

return true
