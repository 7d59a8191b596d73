// Turns the page's compact data into linked nodes and ports.

const data = JSON.parse(document.getElementById('data').textContent);
const {report, names} = data;
const findings = report.findings.map((finding, index) => ({...finding, index, parts: []}));

function readNode([name, guid, kind, tier, firmware, ports], fabric) {
  const node = {name: name || guid, guid, kind, tier, firmware, fabric};
  node.ports = ports.map(([number, peerNode, peerPort, state, phys, lanes, speed, lid, errors, cable]) =>
    ({node, number, peerNode, peerPort, state, phys, lanes, speed, lid, errors, cable}));
  return node;
}

// Findings are ranked, so the first to mark a part is its worst.
function mark(part, finding) {
  if (part && !part.finding && finding.severity !== 'info') part.finding = finding;
}

function readFabric(source) {
  const fabric = {...source};
  const nodes = fabric.nodes = source.nodes.map(row => readNode(row, fabric));
  for (const node of nodes) {
    for (const port of node.ports) port.peer = port.peerNode < 0 ? null : nodes[port.peerNode].ports[port.peerPort - 1];
  }
  for (const node of nodes) {
    const peers = node.ports.filter(port => port.peer).map(port => port.peer.node);
    node.switches = [...new Set(peers.filter(peer => peer.kind === 'switch' && peer !== node))];
    node.hostPorts = node.ports.filter(port => port.peer && !['switch', 'aggregator'].includes(port.peer.node.kind));
  }
  for (const [index, nodeIndex, number] of source.marks) {
    const finding = findings[index], node = nodes[nodeIndex], port = node.ports[number - 1];
    finding.parts.push({node, port});
    if (!port && finding.severity !== 'info') node.isAccused = true;
    for (const part of [node, port, port && port.peer]) mark(part, finding);
    for (const own of port || node.kind === 'switch' ? [] : node.ports) [own, own.peer].forEach(end => mark(end, finding));
  }
  return fabric;
}

const fabrics = data.fabrics.map(readFabric).filter(fabric => fabric.nodes.length);

// "MF0;leaf1:MQM8700/U1" is leaf1.
const shortName = node => node.name.replace(/^MF\d+;([^:]+):[^/]*(?:\/U1$|(\/.*))/, '$1$2');
const portName = port => `${shortName(port.node)} port ${port.number}`;
const isDown = port => names.states[port.state] === 'Down';
const rateOf = port => port.lanes && !isDown(port) ? `${port.lanes}x ${names.speeds[port.speed]}`.trim() : '';
const stateOf = port => isDown(port) && port.phys ? `Down (${names.physical[port.phys]})` : names.states[port.state];

function errorsOf(port) {
  const pairs = port.errors || [];
  return pairs.flatMap((value, i) => i % 2 ? `${names.counters[pairs[i - 1]]} ${numbers.format(value)}` : []).join(', ');
}

// An adapter is named "HOST DEVICE" once its host has booted, and after its model until then.
function hostName(node) {
  const match = /^(\S+) (?:HCA-\d+|[a-z]\S*\d\S*)$/.exec(node.name);
  return match ? match[1] : null;
}

