"""What a scan found, read back from its snapshot."""

import base64
import json
import tempfile
from pathlib import Path

from schemas import validate
from support import IBDOCTOR, parse_report


class Snapshot:
    def __init__(self, text):
        self.text = text
        self.evidence = validate("snapshot", json.loads(text))
        self.fabrics = self.evidence.get("fabrics", [])
        self.fabric = self.fabrics[0] if self.fabrics else {}
        self.nodes = {node.get("description"): node for node in self.fabric.get("nodes", [])}
        self.gaps = "\n".join(f"{gap['what']}: {gap['why']}" for gap in self.evidence.get("gaps", []))

    def port(self, name, number):
        return self.nodes[name]["ports"][number]

    def table(self, name):
        return base64.b64decode(self.nodes[name]["lft"])

    def links(self):
        nodes = self.fabric["nodes"]
        return {(node.get("description"), number, nodes[port["peer_node"] - 1].get("description"), port["peer_port"])
                for node in nodes for number, port in enumerate(node["ports"]) if "peer_node" in port}


def links_of(net):
    return {(node.name, port, *peer) for node in net.nodes.values() for port, peer in node.links.items()}


def scan(device, *options, **run):
    """`ibdoctor fabric` on a Sim or a Scripted: the snapshot, with the report as its `report`."""
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "snapshot.json")
        done = device.run(IBDOCTOR, "fabric", "--pause", "0", "--json", "--save", saved, *options, **run)
        assert not done.stderr, done.stderr
        snapshot = Snapshot(saved.read_text())
    snapshot.report = parse_report(done)
    return snapshot
