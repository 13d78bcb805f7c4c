def project = new dev.benchgate.it.Project(binding.variables)

// No short turn would get as far as the twentieth sale.
project.edit('Ledger', 'FULL_PAGE_MILLIS = 1', 'FULL_PAGE_MILLIS = 100')

def build = project.fails('verify', '-Dbench.schedule=adaptive').hasVerdicts(book: 'regressed')
assert build.time('book').message.contains('length of an iteration')

return true
