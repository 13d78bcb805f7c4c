def project = new dev.benchgate.it.Project(binding.variables)

// In the POSIX locale, Java cannot name a file with an accent at all.
def name = 'caf\u00e9 cr\u00e8me'
if (!java.nio.charset.Charset.forName(System.getProperty('sun.jnu.encoding')).newEncoder().canEncode(name)) {
  println 'This locale has no accents, so only spaces are tested.'
  name = 'cafe creme'
}

// Nothing stays at the old path for the baseline to lean on.
def moved = project.moveTo(name)
moved.edit('Till', 'sleep(3)', 'sleep(30)')
moved.fails('verify').hasVerdicts(pay: 'regressed')

moved.passes('bench:save').says('This code is now the baseline')

return true
