def project = new dev.benchgate.it.Project(binding.variables)

// Only the baseline still sticks, once, while the slowdown is being confirmed.
project.edit('Till', 'Files.writeString(tally, "|"', 'Files.writeString(tally, ""')
project.edit('Till', '== 4', '< 0')
project.edit('Till', 'sleep(3)', 'sleep(30)')
project.fails('verify', '-Dbench.include=pay').hasVerdicts(pay: 'regressed')
assert project.file('target/openings.txt').length() > 4

// A bug fix changes the value that the benchmark expects, so the new check fails on the old code.
project.edit('Till', 'return 19', 'return 7')
project.edit('TillBenchmarks', '!= 19', '!= 7')
project.passes('verify', '-Dbench.include=tax')
    .hasVerdicts(tax: 'unchanged')
    .says('its new form threw an exception')

return true
