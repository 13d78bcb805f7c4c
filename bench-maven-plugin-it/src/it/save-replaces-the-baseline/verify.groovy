def project = new dev.benchgate.it.Project(binding.variables)

project.firstBuild().says('This code is now the baseline')

project.edit('Till', 'sleep(3)', 'sleep(30)')
def list = project.passes('bench:list')
assert list.log =~ /shop.TillBenchmarks.pay +avgt +compare: /
assert !list.report('measurements.jsonl').exists()

project.passes('bench:save')
project.passes('verify').hasVerdicts(pay: 'identical').says('stored by bench:save')

return true
