def project = new dev.benchgate.it.Project(binding.variables)

// The old production code has pay, which the first of these can borrow, but no refund.
project.edit('TillBenchmarks', 'void payCash()', 'void payByCard()')
project.edit('TillBenchmarks', 'void cancel()', 'void refund()')
project.edit('TillBenchmarks', 'Till.cancel()', 'Till.refund()')
project.edit('Till', 'cancel()', 'refund()')

def build = project.passes('verify')
build.hasVerdicts(payByCard: 'unchanged', refund: 'new', payCash: 'removed', cancel: 'removed')
assert build.time('payByCard').message.contains('ran on the production code of both sides')
assert build.time('refund').candidateScore > 0
assert build.log =~ /TillBenchmarks.payCash +removed/

return true
