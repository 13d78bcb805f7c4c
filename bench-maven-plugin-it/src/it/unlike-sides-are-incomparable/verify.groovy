def project = new dev.benchgate.it.Project(binding.variables)

project.edit('TillBenchmarks', '@OperationsPerInvocation(10)', '@OperationsPerInvocation(20)')
project.edit('TillBenchmarks', 'throw new IllegalStateException("not written yet")', 'Thread.sleep(1)')

project.passes('verify')
    .hasVerdicts(pay: 'identical', batch: 'incomparable', mended: 'incomparable')
    .says('@OperationsPerInvocation went from 10 to 20', 'The baseline threw', 'not written yet')

project.fails('verify', '-Dbench.exclude=mended', '-Dbench.failOnInconclusive')
    .hasVerdicts(pay: 'identical', batch: 'incomparable')

// With nothing compared at all, a pass would mean nothing.
project.fails('verify', '-Dbench.include=batch').hasVerdicts(batch: 'incomparable')

return true
