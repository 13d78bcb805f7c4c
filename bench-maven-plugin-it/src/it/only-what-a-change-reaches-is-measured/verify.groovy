def project = new dev.benchgate.it.Project(binding.variables)

project.edit('Till', 'public class Till', '// Takes the money.\npublic class Till')
project.passes('verify').hasVerdicts(pay: 'identical', refund: 'identical', queue: 'identical')

project.file('pause.txt').text = '2'
project.passes('verify').hasVerdicts(pay: 'identical', refund: 'identical', queue: 'unchanged')

project.edit('Till', 'sleep(3)', 'sleep(30)')
project.passes('bench:list').says(
    'compare: Till.pay changed',
    'skip: identical',
    "compare: a file in the module's folder changed, and it may use that through Path.of")
project.fails('verify').hasVerdicts(pay: 'regressed', refund: 'identical', queue: 'unchanged')

return true
