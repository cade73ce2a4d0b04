/** WordNet labels only a few dozen senses as offensive. The rest give themselves away by wording. */
const offensiveWording = [
  // The gloss calls the word an insult, rather than being about insults.
  /(offensive|derogatory|disparaging|pejorative|uncomplimentary|obscene|vulgar|coarse|insulting) (\w+ ){0,2}(terms?|names?|words?|slang|reference)\b(?! or)/,
  /\((\w+ )*(offensive|derogatory|pejorative|vulgar|slur)\)|term of (abuse|disparagement|contempt)/,
  /(used|considered) (\w+ )?(offensive|disparaging|derogator|pejorative)/,
  // Sex, in words that a list of blocked words may well allow.
  /\bsexual(ly)? (intercourse|activit|relation|desire|arous|excit|attract|stimulat|partner|pleasure|advance)/,
  /\b(copulat|promiscuous|prostitut|genitals|homosexual|erotic|pornograph|lustful|lascivious|seduc(e|tion))/,
  /amorous advances|(large|big) bosom|especially a virgin/,
  /\b(nakedness|dissolute|voluptuous|amorous (intentions|embrace)|overfamiliar manner|lover who necks)/,
  /sensual pleasure|(runs?|running) naked|sucking by their lover|woman's virtue|^mate with|same bed/,
  // Drugs taken for pleasure. Medicines stay, and the drugs' own names have our glosses.
  /street names? for|\b(cocaine|heroin\b|marijuana|hashish|hallucinogen|amphetamine|amyl nitr)/,
  /(recreational|illicit|illegal|psychoactive|hard|take|takes|taking) drugs?\b|(often|or) taken for pleasure/,
  /narcotics? (addict|violation)|(influence of|give a|by\) some) narcotic|addicted to a drug/,
  /hallucinatory alkaloid|flowers of the hemp|^inject into the vein|^dope \(|especially drugs$/,
  /stimulant that increases energy|distorted perceptions and hallucinations/,
  // Demeaning senses of everyday words, such as "baggage", "cracker" and "balmy".
  /terms? for an? (\(young\) )?woman|(immoral|unpleasant|unattractive) (\w+ )?(woman|girl)/,
  /poor White|skin rich in melanin|effeminate|unmanly|boy considered childish/,
  /mentally irregular|retardation sufficient|mental retardation|subnormal|mental age of/,
  /(scolding|malicious|aggressive|frenzied|evil-looking|feeble old) ([\w-]+ ){0,3}woman|vulgar shrew/,
  /woman who (talks too much|jilts)|dismissive term for|women who would support|rotund individual/,
  /uncivilized people|preliterate or tribal|early stage of civilization|^a heathen/,
  /used by foreign soldiers|avoiding payment of a gambling debt|very pretty girl who|certified as insane/,
  /Indian (warrior|infant)|male American Indian|who passes as a member|person or animal .* deformed/,
  /who are crippled|less than normal intelligence|^someone deranged|\(of hair\) in small tight/,
];

export function hasOffensiveWording(gloss: string): boolean {
  return offensiveWording.some((pattern) => pattern.test(gloss));
}
