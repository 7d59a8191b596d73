// The verdict, the findings, and the page around them.

const FIRST_FINDINGS = 8, MOST_LINES = 12, MOST_PLACES = 6;

const badge = finding => html('span', {class: 'badge'}, finding.rival ? 'Or' : signOf(finding) + WORDS[finding.severity]);

// The first few of a list, with a button for the rest.
function someOf(items, most, draw) {
  const rest = html('p', {}, linkButton(`Show ${numbers.format(items.length - most)} more`, () => {
    const drawn = items.slice(most).map(draw);
    rest.replaceWith(...drawn);
    drawn[0].tabIndex = -1;
    drawn[0].focus();
  }));
  return items.length > most + 1 ? [items.slice(0, most).map(draw), rest] : items.map(draw);
}

const placeName = ({node, guid, device, port}) => [shortName({name: node || guid || ''}), device, port !== undefined && `port ${port}`].filter(Boolean).join(' ');

const prose = text => text && text.split(/`([^`]+)`/).map((part, i) => i % 2 ? html('code', {class: 'command'}, part) : part);

const proofLine = ({text, count: times, source, line}) => html('p', {}, html('code', {}, text), ' ',
  soft([times > 1 && count(times, 'time'), line ? `${fileName(source)}:${line}` : source].filter(Boolean).join(', ')));

function commandLine(text) {
  const [command, ...remark] = text.split(/ {2,}# ?/);
  return html('p', {}, html('code', {class: 'command'}, command), ' ', soft(remark.join(' ')));
}

function findingCard(finding) {
  const places = finding.where.slice(0, MOST_PLACES).map(placeName), hidden = finding.where.length - places.length;
  const rows = [
    ['Where', places.length > 0 && [places.join('; '), hidden > 0 && `; and ${hidden} more`, ' ',
      finding.parts.length > 0 && html('button', {class: 'locate', onclick: () => revealFinding(finding)}, 'Show on the map')]],
    ['Seen', someOf(finding.evidence, 4, proofLine)], ['Why', prose(finding.why)], ['Not', prose(finding.not)],
    ['Next', finding.next.map(commandLine)], ['Fix', prose(finding.fix)]];
  finding.card = html('details', {class: `finding card ${finding.severity} ${finding.rival ? 'rival' : ''}`, open: finding.index === 0 && ''},
    html('summary', {onclick: () => finding.parts.length && showFinding(finding)}, badge(finding), html('h3', {}, finding.title),
      soft(finding.severity === 'info' ? finding.cause : `${finding.confidence} \u00b7 ${finding.cause}`)),
    html('dl', {}, rows.filter(([, value]) => value && value.length).map(([name, value]) => [html('dt', {}, name), html('dd', {}, value)])));
  return finding.card;
}

function verdictBanner() {
  const {verdict, fabric, unchecked} = report;
  const tally = severity => findings.filter(finding => finding.severity === severity && !finding.rival).length;
  const [sign, headline] = {
    ok: ['\u2714', unchecked.length ? 'No fault found in what could be checked' : 'No fault found'],
    unknown: ['?', report.unexplained.length ? 'Some lines look like RDMA errors, and no rule explains them'
      : findings.length ? 'This is too little to show a fault' : 'Too little could be checked'],
  }[verdict] || [SIGNS[findings[0].severity], findings[0].title];
  const facts = [
    Object.keys(WORDS).filter(tally).map(severity => count(tally(severity), WORDS[severity].toLowerCase())).join(', '),
    fabric && `${count(fabric.switches, 'switch', 'switches')}, ${count(fabric.adapters, 'adapter')}, ${count(fabric.links, 'link')}`,
    data.time && moment(data.time)];
  return html('div', {id: 'verdict', class: verdict}, html('h1', {}, html('b', {}, `${sign} ${verdict.toUpperCase()} `), headline),
    html('p', {}, facts.filter(Boolean).join(' \u00b7 ')));
}

const listSection = (id, title, items, draw) =>
  items.length > 0 && section(id, title, [], html('div', {class: 'card padded'}, someOf(items, MOST_LINES, draw)));

function themeButton() {
  const system = matchMedia('(prefers-color-scheme: dark)'), {classList} = document.documentElement;
  const button = html('button', {id: 'theme', onclick: () => use(!classList.contains('dark'))});
  const use = dark => {
    classList.toggle('dark', dark);
    button.textContent = dark ? 'Light' : 'Dark';
  };
  system.onchange = () => use(system.matches);
  use(system.matches);
  return button;
}

function drawPage() {
  const plain = document.getElementById('plain');
  const sections = [
    findings.length > 0 && section('findings', 'Findings', [], someOf(findings, FIRST_FINDINGS, findingCard)),
    listSection('unexplained', 'Unexplained lines', report.unexplained, proofLine),
    listSection('unchecked', 'Not checked', report.unchecked, gap => html('p', {}, html('b', {}, `${gap.what}: `), prose(gap.why))),
    fabrics.map(mapSection), portsTable(), hostsTable(), reportTables(), systemsTable(), trendsSection(),
    listSection('notes', 'Notes', report.notes, note => html('p', {}, note)),
  ].flat().filter(Boolean);
  const links = sections.map(each => html('a', {href: `#${each.id}`}, each.getAttribute('aria-label')));
  replace(document.querySelector('main'),
    html('header', {class: 'bar'}, html('b', {}, 'ibdoctor ', soft(data.version)), html('nav', {}, links, themeButton())),
    verdictBanner(), sections,
    html('section', {}, html('details', {class: 'card padded'}, html('summary', {}, 'Plain text, for a ticket'), plain)));
  clearChoice();
  if (findings.length && findings[0].severity !== 'info' && findings[0].parts.length) showFinding(findings[0]);
  document.addEventListener('keydown', event => event.key === 'Escape' && clearChoice());
}

drawPage();
