// A fabric's section: its map, and under it the details of the chosen finding or node.

const MOST_PARTS = 12;

const nodeButton = node => linkButton(shortName(node), () => showNode(node));

function describePart({node, port}) {
  if (!port) return [nodeButton(node), ' ', soft(node.guid)];
  const far = port.peer ? [' \u2194 ', nodeButton(port.peer.node), ` port ${port.peer.number}`] : [];
  const cable = port.cable || (port.peer && port.peer.cable) || [];
  const facts = [rateOf(port), stateOf(port), cable.filter(Boolean).join(' ')].filter(Boolean);
  return [nodeButton(node), ` port ${port.number}`, far, ' ', soft(facts.join(', '))];
}

// Both ends of a cable are one part.
function distinctParts(parts) {
  const seen = new Set();
  return parts.filter(({port}) => !port || (!seen.has(port.peer) && seen.add(port)));
}

const exitsOf = (fabric, example) => example.exits.map(([node, number]) => fabric.nodes[node].ports[number - 1]).filter(Boolean);

function describeRoute(fabric, finding, example) {
  const exits = exitsOf(fabric, example), to = shortName(fabric.nodes[example.to]);
  const isHurt = port => finding.parts.some(part => part.port ? [port, port.peer].includes(part.port) : part.node === port.node);
  const hops = exits.map(port => html('span', {class: `hop ${markedAs(isHurt(port) && finding)}`},
    port.node.kind === 'switch' ? `${shortName(port.node)} [${port.number}]` : shortName(port.node),
    isHurt(port) ? ` \u2500${SIGNS[finding.severity]}\u2192 ` : ' \u2192 '));
  return html('li', {}, hops, example.end ? `the route to ${to} ${example.end}` : to);
}

function describeRoutes(fabric, finding) {
  const routes = fabric.routes && fabric.routes[finding.index];
  if (!fabric.routes) return html('p', {class: 'soft'}, 'The forwarding tables were not read, so no routes are shown.');
  if (!routes) return [];
  if (!routes.pairs) return html('p', {}, 'No host-to-host route in the forwarding tables crosses it now.');
  const share = (100 * routes.pairs / routes.of).toPrecision(routes.pairs === routes.of ? 3 : 2);
  return [
    html('p', {}, html('b', {}, `It hurts ${numbers.format(routes.pairs)} of ${count(routes.of, 'host-to-host route')}`),
      ` (${Number(share)}%). `, fabric.adaptive && 'Adaptive routing may send others through it. ', 'For example:'),
    html('ul', {class: 'routes'}, routes.examples.map(example => describeRoute(fabric, finding, example)))];
}

function clearChoice() {
  for (const element of document.querySelectorAll('.chosen')) element.classList.remove('chosen');
  for (const fabric of fabrics) {
    fabric.map.light({});
    replace(fabric.details, soft('Choose a finding to see its cable and routes, or a switch to see its ports and hosts.'));
  }
}

function showFinding(finding) {
  clearChoice();
  if (finding.card) finding.card.classList.add('chosen');
  for (const [fabric, parts] of groupBy(finding.parts, part => part.node.fabric)) {
    const {examples = []} = (fabric.routes && fabric.routes[finding.index]) || {};
    const cables = parts.map(part => part.port).filter(Boolean), shown = distinctParts(parts);
    fabric.map.light({cables, severity: finding.severity, nodes: parts.map(part => part.node),
                      routes: examples.flatMap(example => exitsOf(fabric, example))});
    replace(fabric.details,
      html('h3', {class: finding.severity}, badge(finding), ' ', finding.title),
      html('div', {class: 'parts'}, someOf(shown, MOST_PARTS, part => html('p', {}, describePart(part)))),
      describeRoutes(fabric, finding));
  }
}

function describePort(port) {
  const about = [rateOf(port), stateOf(port), errorsOf(port), port.finding && port.finding.title].filter(Boolean).join(', ');
  return html('div', {class: markedAs(port.finding), title: about}, html('b', {}, signOf(port.finding), port.number),
    port.peer ? [nodeButton(port.peer.node), ' ', soft(`[${port.peer.number}] ${rateOf(port)}`)] : soft(stateOf(port) || 'no link'));
}

function showNode(node) {
  const {map, details} = node.fabric, hadFocus = !map.element.contains(document.activeElement);
  const own = findings.filter(finding => finding.parts.some(part => part.node === node || (part.port && part.port.peer && part.port.peer.node === node)));
  clearChoice();
  map.light({nodes: [node], routes: node.ports.filter(port => port.peer && (!node.box || port.peer.node.box))});
  replace(details,
    html('h3', {}, node.name, ' ', soft([node.kind, node.guid, node.firmware && `firmware ${node.firmware}`].filter(Boolean).join(', '))),
    own.slice(0, MOST_PARTS).map(finding => html('p', {class: finding.severity}, badge(finding), ' ', linkButton(finding.title, () => revealFinding(finding)))),
    html('div', {class: 'plate'}, node.ports.map(describePort)));
  if (hadFocus) revealMap(node.fabric);
}

// Moves the keyboard there too, since the button that was pressed may be gone or far away.
function revealMap(fabric) {
  fabric.details.focus({preventScroll: true});
  fabric.details.parentElement.scrollIntoView({block: 'nearest'});
}

function revealFinding(finding) {
  showFinding(finding);
  revealMap(finding.parts[0].node.fabric);
}

function mapSection(fabric, index) {
  fabric.map = new FabricMap(fabric, showNode);
  const legend = html('div', {class: 'legend soft'},
    ['error', 'warning'].map(severity => html('span', {class: severity}, html('b', {}, `${SIGNS[severity]} - - -`), ` ${WORDS[severity].toLowerCase()}`)),
    html('span', {}, html('b', {}, '\u2501\u2501'), ' chosen routes or cables'), html('span', {}, fabric.map.named ? 'Hosts are folded into their leaf.' : 'A cell is a switch. Under each group of leaves is its number of hosts.'));
  fabric.details = html('div', {class: 'details padded', tabindex: -1, 'aria-live': 'polite'});
  return section(index ? `map-${index + 1}` : 'map', fabrics.length > 1 ? `Subnet ${index + 1}` : 'Map',
    soft(fileName(fabric.source), fabric.partial && ' (only a part of the fabric)'),
    html('div', {class: 'card'}, html('div', {class: 'canvas'}, fabric.map.element), legend, fabric.details));
}

