"""What --redact removes, and what it must leave for the diagnosis."""

import base64
import ipaddress
import json
import random
import re
import string

import pytest
import yaml
from bundle.bundles import Bundle, redacted, redacted_text
from support import ROOT, run
from testbed.sysfs import Tree

FAILURE = "ibv_create_qp failed: Cannot allocate memory"


def kept(folder, *texts):
    """What becomes of texts that stand in one recognised line."""
    bundle = redacted_text(folder, f"{FAILURE} | {' | '.join(texts)}\n")
    return bundle.snapshot["events"][0]["text"].split(" | ")[1:]


def grouped(digits, size, separator):
    return separator.join(digits[at:at + size] for at in range(0, len(digits), size))


class Site:
    """Random names and addresses. `private` gathers every form of them that must not be found."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.private = set()

    def hide(self, *texts):
        self.private.update(texts)
        return self.random.choice(texts)

    def word(self):
        return self.hide("".join(self.random.choices(string.ascii_lowercase, k=self.random.randint(7, 10))))

    def host(self):
        number = self.random.randint(100, 999)
        usual = self.random.choice(["node", "gpu", "cn", "compute-0-", "gpu_node_", "storage-", "r1n", "db"])
        return self.hide(self.random.choice([self.word(), self.word() + str(number), f"{usual}{number}"]))

    def spelled_host(self, host):
        return self.random.choice([host, host.upper(), f"{host}-ib0", f"{host}.{self.word()}.org", f"slurm-{host}.out"])

    def ipv4(self):
        first = self.random.choice([10, 10, self.random.randint(11, 126)])
        return self.hide(".".join(map(str, [first, *self.random.choices(range(10, 255), k=3)])))

    def spelled_ipv4(self):
        address = self.ipv4()
        packed = ipaddress.ip_address(address).packed
        self.hide(packed.hex(), grouped(packed.hex(), 4, ":"))
        return self.random.choice([
            f"{address}:4791", f"{address}@o2ib", f"addr{address}/24", f"::ffff:{address}", f"[{address}]",
            self.hide("ip-" + address.replace(".", "-")), "0000:" * 5 + "ffff:" + grouped(packed.hex(), 4, ":"),
            "00:" * 10 + "255:255:" + self.hide(address.replace(".", ":")), f"0x0000ffff{packed.hex()}"])

    def guid(self):
        digits = "0002c903" + self.random.randbytes(4).hex()
        self.hide(digits[8:], grouped(digits[8:], 4, ":"), grouped(digits[8:], 2, ":"), str(int(digits, 16)))
        return digits

    def spelled_guid(self):
        digits = self.guid()
        gid = "fe80000000000000" + digits
        return self.random.choice([
            f"0x{digits}", hex(int(digits, 16)), digits.upper(), f"S-{digits}", str(int(digits, 16)), f"0x{gid}",
            grouped(digits, 4, ":"), grouped(digits, 2, ":"), grouped(gid, 4, ":"), grouped(gid, 2, ":"),
            grouped("80000048" + gid, 2, ":"), self.hide(str(ipaddress.ip_address(bytes.fromhex(gid)))),
            self.hide(":".join(f"{byte:02}" for byte in bytes.fromhex(gid))), f"opensm.0x{digits}.log"])

    def spelled_mac(self):
        digits = self.random.randbytes(6).hex()
        return self.random.choice(["", "mac=", "hwaddr "]) + self.hide(
            digits, f"enx{digits}", grouped(digits, 2, ":"), grouped(digits, 2, "-"), grouped(digits, 4, "."))

    def spelled_ipv6(self):
        address = ipaddress.ip_address(b"\x20\x01" + self.random.randbytes(6) + self.random.choice(
            [self.random.randbytes(8), bytes(7) + b"\x07"]))
        self.hide(address.exploded[5:19], address.compressed[:14])
        return self.random.choice([address.exploded, address.compressed, f"[{address}]:4791", f"{address}%eth0"])

    def spelled_user(self):
        user = self.word()
        return self.random.choice([f"/home/{user}/run.py", f"{user}@{self.host()}", f"uid=1000({user})", user])

    def node_range(self):
        stem = self.word()
        return f"{stem}[{self.random.randint(100, 120)}-130,140]"

    def stray(self):
        """Something that no importer or signature picks out."""
        return self.random.choice([lambda: self.spelled_host(self.host()), self.spelled_ipv4, self.spelled_guid,
                                   self.spelled_mac, self.spelled_ipv6, self.spelled_user, self.node_range])()

    def log(self, hosts):
        for host in hosts:
            prefix = self.random.choice([f"{host}: ", f"Mar  2 10:00:01 {host} app[12]: "])
            peer = self.random.choice(hosts)
            yield (f"{prefix}[E] VERBS RDMA closed connection to {self.ipv4()} ({peer}) on mlx5_0 port 1 fabnum 0 due "
                   f"to send error IBV_WC_RETRY_EXC_ERR {self.spelled_host(peer)}")
            yield f"{prefix}{FAILURE} " + " ".join(self.stray() for _ in range(8))
        yield f"[{self.word()}@{hosts[0]} ~]$ export NCCL_TOPO_FILE={self.spelled_user()}"
        yield f"[{hosts[0]} ~]# mmlsconfig\n[{hosts[1]},{self.host()}]\nverbsPorts mlx5_0/1"

    def topology(self, hosts):
        switch, name = self.guid(), f"MF0;{self.host()}:MQM8700/U1"
        guids = [self.guid() for _ in hosts]
        yield f'Switch\t40 "S-{switch}"\t\t# "{name}" enhanced port 0 lid 1 lmc 0'
        for port, (host, guid) in enumerate(zip(hosts, guids), 1):
            yield f'[{port}]\t"H-{guid}"[1]({guid}) \t\t# "{host} mlx5_0" lid {port + 1} 4xHDR'
        for port, (host, guid) in enumerate(zip(hosts, guids), 1):
            yield f'\nCa\t1 "H-{guid}"\t\t# "{host} mlx5_0"'
            yield f'[1]({guid}) \t"S-{switch}"[{port}]\t\t# lid {port + 1} lmc 0 "{name}" lid 1 4xHDR'

    def write(self, folder):
        hosts = sorted({self.host() for _ in range(12)})
        folder = folder / self.word()
        tree = Tree(folder / "tree", name=hosts[0])
        guid = grouped(self.guid(), 4, ":")
        tree.adapter(device={"node_guid": guid, "node_desc": f"{hosts[0]} HCA-1"},
                     **{"gids/0": f"fe80:{'0000:' * 3}{guid}"})
        tree.ipoib(f"{self.word()}0", address=grouped("80000048fe80000000000000" + self.guid(), 2, ":"))
        (folder / f"{hosts[1]}_{self.ipv4()}.log").write_text("\n".join(self.log(hosts)) + "\n")
        (folder / f"{self.host()}.topo").write_text("\n".join(self.topology(hosts)) + "\n")
        return [*sorted(folder.iterdir()), folder / self.word()]


@pytest.mark.parametrize("seed", [*range(8), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(8, 300))])
def test_no_name_or_address_of_the_input_is_found(tmp_path, seed):
    site = Site(seed)
    inputs = site.write(tmp_path)
    plain = Bundle(tmp_path, "--no-node", *inputs)
    assert len(plain.leaks(site.private)) > 90 and plain.report["fabric"]["switches"] == 1
    assert redacted(tmp_path, *inputs).leaks(site.private) == []


def test_one_name_has_one_replacement(tmp_path):
    bundle = redacted_text(tmp_path, f"cn02: {FAILURE} | CN02 | cn02-ib0.acme.org | cn[01-03] | job.cn02.log | cn03\n")
    event = bundle.snapshot["events"][0]
    upper, long, nodes, file, other = event["text"].split(" | ")[1:]
    assert upper == event["host"] != other
    assert long.startswith(f"{upper}-ib0.") and file == f"job.{upper}.log"
    assert upper in nodes and "cn" not in nodes


@pytest.mark.parametrize("form", ["{}ib", "{}ib0", "ib-{}", "{}-ib", "{}_ipoib"])
def test_the_name_of_a_host_s_interface_still_leads_to_the_host(tmp_path, form):
    bundle = redacted_text(tmp_path, f"s1: VERBS RDMA rdma write error IBV_WC_RETRY_EXC_ERR to 10.0.0.2 "
                                     f"({form.format('s1')}) on mlx5_0 port 1\n")
    pair = bundle.snapshot["pairs"][0]
    assert pair["peer_name"] == form.format(pair["host"]) and pair["host"] != "s1"


def test_one_address_has_one_replacement_in_every_spelling(tmp_path):
    plain, mapped, full, decimal, number = kept(
        tmp_path, "10.1.2.3", "::ffff:10.1.2.3", "0000:0000:0000:0000:0000:ffff:0a01:0203",
        "00:00:00:00:00:00:00:00:00:00:255:255:10:01:02:03", "0x0a010203")
    address = ipaddress.ip_address(plain)
    assert ipaddress.ip_address(mapped).ipv4_mapped == ipaddress.ip_address(full).ipv4_mapped == address
    assert bytes(map(int, decimal.split(":")[12:])) == address.packed and int(number, 16) == int(address)
    guid, groups, gid = kept(tmp_path, "0x0002c90300000010", "0002:c903:0000:0010", "fe80::2:c903:0:10")
    assert int(guid, 16) == int(groups.replace(":", ""), 16) == int(ipaddress.ip_address(gid)) - (0xfe80 << 112)
    mac, gid = kept(tmp_path, "b8:59:9f:a1:b2:c3", "fe80::ba59:9fff:fea1:b2c3")
    assert ipaddress.ip_address(gid).packed[-3:].hex(":") == mac[9:] != "a1:b2:c3"


@pytest.mark.parametrize("width, least", [(32, 8), (128, 16)])
def test_addresses_share_as_many_bits_as_before(tmp_path, width, least):
    first = int(ipaddress.ip_address("10.20.30.40" if width == 32 else "fd12:3456:789a:1::5"))
    shared = [least, least + 4, least + 15, width - 2]
    texts = [str(ipaddress.ip_address(value)) for value in [first, *(first ^ 1 << width - 1 - bits for bits in shared)]]
    base, *others = (int(ipaddress.ip_address(text)) for text in kept(tmp_path, *texts))
    assert base != first and [width - (base ^ other).bit_length() for other in others] == shared


def test_what_diagnosis_needs_stays(tmp_path):
    texts = ["mlx5_0:1", "mlx5_bond_0", "ibp59s0f0", "ib0.8001", "0000:3b:00.0", "0x0000000000000000", "0.0.0.0",
             "127.0.0.1", "255.255.252.0", "0000:0000:0000:0000", "ff12:401b:ffff::ffff:ffff", "1073741824", "0x81",
             "0xfffffffffffff000",
             "18446744073709551615", "MLNX_OFED_LINUX-5.8-1.0.1.1", "20.39.1002", "13:11:40.600", "mlx5_[0-3]",
             "4.1.x", "2026-03-02", "0,1,5,2", "100Gb", "libmlx5.so", "ib_iface.cc", "o250->"]
    assert kept(tmp_path, *texts) == texts


@pytest.mark.parametrize("plain, others", [
    ("131.169.74.77", ["131-169-74-77", "131_169_74_77", "131.169.74.x", "131.169.x.x", "131.169.74/24",
                       "[0 0 0 0 0 0 0 0 0 0 255 255 131 169 74 77]", "0:0:0:0:0:0:0:0:0:0:255:255:131:169:74:77"]),
    ("b8:59:0f:91:02:73", ["b8:59:f:91:2:73", "b859-0f91-0273", "b8590f-910273"]),
    ("0x0002c90300123456", ["0002c903:00123456", "0002.c903.0012.3456"])])
def test_rarer_spellings_get_the_same_replacement(tmp_path, plain, others):
    def parts(text):
        if plain.count(".") == 3:
            return [int(part) for part in re.findall(r"(?<!/)\b\d+", text.replace("_", "."))][-4:]
        return re.sub(r"0x|\W", "", text)

    *replaced, alias = kept(tmp_path, *others, plain)
    assert alias != plain and [parts(text) for text in replaced] == [parts(alias)[:len(parts(t))] for t in replaced]


@pytest.mark.parametrize("text, private", [("rank 1.2-131.169.74.77", "169.74"), ("S/N 7X4K2M3", "7X4K2M3"),
                                           ("storage.intel.it", "intel"), ("wiki.nvidia.org.br", "nvidia")])
def test_what_looks_like_a_version_a_number_or_known_words(tmp_path, text, private):
    assert private not in kept(tmp_path, text)[0]


@pytest.mark.parametrize("board", ["MT_0000000838", "DEL0000000010", "MT_0A50110002"])
def test_hardware_keeps_its_names(tmp_path, board):
    descriptions = ["localhost mlx5_0", "(none) HCA-1", "MT25204 InfiniHostEx Mellanox Technologies"]
    nodes = [{"kind": 1, "description": text, "board": board} for text in descriptions]
    nodes += [{"kind": 1, "description": "SAT104729183650 ibp11s0f0"},
              {"kind": 2, "description": "MF0;zanzibar:MQM9701/U1"}]
    (tmp_path / "scan.json").write_text(json.dumps({"schema": "ibdoctor.snapshot/1", "fabrics": [{"nodes": nodes}]}))
    bundle = redacted(tmp_path, tmp_path / "scan.json")
    *adapters, numbered, switch = bundle.snapshot["fabrics"][0]["nodes"]
    assert [(node["description"], node["board"]) for node in adapters] == [(text, board) for text in descriptions]
    assert numbered["description"].endswith(" ibp11s0f0") and switch["description"] == "MF0;anonsa1:MQM9701/U1"
    assert bundle.leaks(["104729183650"]) == []


def test_a_mac_address_of_decimal_digits_goes(tmp_path):
    assert kept(tmp_path, "667259601739") == ["02a0a0000001"]


def test_replacements_tell_nothing_of_the_original(tmp_path):
    """Other names give the same replacements, and the same address gives other ones."""
    first = kept(tmp_path, "zanzibar7", "0x0002c90300000010", "b8:59:9f:a1:b2:c3")
    assert first == kept(tmp_path, "quux", "0x7cfe900300aabbcc", "00:11:22:33:44:55")
    bundles = (Bundle(tmp_path, "--redact", "--no-node", "-", stdin=f"{FAILURE} 10.1.2.3") for _ in range(3))
    assert len({bundle.snapshot["events"][0]["text"] for bundle in bundles}) > 1


def test_names_that_are_ordinary_words(tmp_path):
    bundle = redacted_text(tmp_path, "Mar  2 10:00:01 device a[1]: NET/IB : No device found in /home/mark/a for mark\n"
                                     f"Mar  2 10:00:02 master a[1]: {FAILURE} master.nvidia.com login.intel.com\n")
    assert {event["host"] for event in bundle.snapshot["events"]}.isdisjoint({"device", "master"})
    assert not re.search(r"\b(mark|master|nvidia|intel)\b", json.dumps(bundle.snapshot))


def test_a_site_s_interface_in_the_name_of_a_setting(tmp_path):
    bundle = redacted_text(tmp_path, "".join(f"net.ipv4.conf.{name}.rp_filter = 1\n" for name in ("all", "zanzibar0")))
    assert list(bundle.snapshot["hosts"][0]["facts"]) == [
        f"sysctl.net.ipv4.conf.{name}.rp_filter" for name in ("all", "anond1x0")]


def test_a_site_s_own_rules_give_nothing_away(tmp_path):
    (tmp_path / "site.yaml").write_text(json.dumps({"program": "zanzibar", "signatures": [
        {"match": "zanzibar gateway is wedged", "causes": {"ip-config": 100}, "says": "Restart zanzibar"}]}))
    bundle = Bundle(tmp_path, "--redact", "--no-node", "--knowledge", tmp_path, "-", stdin="zanzibar gateway is wedged")
    assert bundle.leaks(["zanzibar"]) == []
    assert {"what": "redaction", "why": "it changed the causes, which were: ip-config"} in bundle.report["unchecked"]


def test_what_only_a_scan_knows(tmp_path):
    guid, prefix = bytes.fromhex("0002c90300a1b2c3"), bytes.fromhex("fec0123456789abc")
    port = {"guid": f"0x{guid.hex()}", "subnet_prefix": f"0x{prefix.hex()}", "last_peer_name": "Zürich rack 7",
            "info": base64.b64encode(bytes(8) + prefix + bytes(48)).decode(),
            "cable": {"vendor": "Mellanox", "part": "MCP1650-H002E26", "serial": "73519024"}}
    group = {"mgid_high": "0xff12601bffff0000", "mgid_low": "0x00000001ffa1b2c3",
             "members": base64.b64encode(guid).decode()}
    nodes = [{"kind": 2, "description": "core switch 3", "ports": [port]},
             {"kind": 1, "description": "Mellanox Technologies Aggregation Node"}]
    (tmp_path / "scan.json").write_text(json.dumps({
        "schema": "ibdoctor.snapshot/1", "fabrics": [{"nodes": nodes, "groups": [group]}],
        "gaps": [{"what": "routes", "why": "core switch 3 did not answer on cable 73519024"}]}))
    bundle = redacted(tmp_path, tmp_path / "scan.json")
    assert bundle.leaks(["a1b2c3", "123456789abc", "73519024", "zürich", "core switch"]) == []
    switch, aggregator = bundle.snapshot["fabrics"][0]["nodes"]
    port, group = switch["ports"][0], bundle.snapshot["fabrics"][0]["groups"][0]
    assert aggregator["description"] == nodes[1]["description"] and port["cable"]["part"] == "MCP1650-H002E26"
    assert base64.b64decode(group["members"]).hex() == port["guid"][2:]
    assert base64.b64decode(port["info"])[8:16].hex() == port["subnet_prefix"][2:]


def test_every_field_of_the_model_is_redacted(tmp_path):
    """Whatever fields there are today: only what a vendor calls its product may keep an unknown word."""
    schema = json.loads((ROOT / "docs/schemas/snapshot.schema.json").read_text())
    guid = "0002c90300a1b2c3"

    def example(part, name):
        kind = part.get("$ref", "").split("/")[-1]
        part = schema["$defs"].get(kind, part)
        text = f"zq{name.replace('_', '')} 10.1.2.3 0x{guid}"
        if "properties" in part:
            return {key: example(inner, key) for key, inner in part["properties"].items()}
        if "items" in part:
            return [example(part["items"], name)]
        special = {"guid": f"0x{guid}", "facts": {"env.UCX_ZQKEY": text, "env.UCX_TLS": [text, text, 1]}}
        if kind == "bytes" and name in ("info", "members"):
            return base64.b64encode((bytes.fromhex(guid) * 2).ljust(64 * (name == "info"), b"\0")).decode()
        if name == "switch_info":
            return base64.b64encode(bytes(64)).decode()
        if kind == "facts" and name != "facts":
            return {"max_qp": text}
        return {**special, "bytes": ""}.get(kind, {"string": text, "boolean": False}.get(str(part["type"]), 0))

    del schema["properties"]["schema"]
    (tmp_path / "all.json").write_text(json.dumps({"schema": "ibdoctor.snapshot/1", **example(schema, "")}))
    bundle = redacted(tmp_path, tmp_path / "all.json")
    products = {"model", "board", "firmware", "driver", "product", "partnumber", "part", "length", "vendor"}
    assert set(re.findall(r"zq(\w+)", bundle.text)) == products and bundle.leaks([guid]) == []
    assert "10.1.2.3" not in bundle.text


def knowledge_examples():
    for path in sorted(ROOT.glob("knowledge/*/*.yaml")):
        for entries in yaml.load(path.read_text(), yaml.CSafeLoader).values():
            for entry in entries if isinstance(entries, list) else []:
                example = entry.get("example", []) if isinstance(entry, dict) else []
                yield from [example] if isinstance(example, str) else example


@pytest.mark.parametrize("count", [40, pytest.param(None, marks=pytest.mark.slow)])
def test_the_examples_of_the_rules_keep_their_causes(tmp_path, count):
    examples = list(knowledge_examples())
    changed = [example for example in random.Random(1).sample(examples, count or len(examples))
               if "redaction" in run("bundle", "--redact", "--no-node", "--json", "-o", tmp_path / "b", "-",
                                     stdin=example).stdout]
    assert changed == []


@pytest.mark.parametrize("name", ["train-worker-0", "3f9c2a7b1d4e", "serve-7d9f8b6c5d-x2k4q"])
def test_a_container_s_name_goes_and_still_tells_of_a_container(tmp_path, name):
    bundle = redacted_text(tmp_path, f"root@{name}:/# ibv_devinfo\nNo IB devices found\n")
    assert not bundle.leaks([name, "7d9f8b6c5d", "x2k4q"]) and "redaction" not in str(bundle.report["unchecked"])
    assert bundle.report["findings"][0]["cause"] == "device-not-exposed"


@pytest.mark.parametrize("line", ["mlx4_core 0000:03:00.0:   buf[00]: ffffffff",
                                  "systemd-modules-load[811]: Failed to find module 'xprtrdma'",
                                  "0/2 nodes are available: 2 Insufficient nvidia.com/gpu, 2 Insufficient rdma/ib.",
                                  "# echo eth > /sys/bus/pci/devices/0000:03:00.0/mlx4_port2\n"
                                  "-bash: echo: write error: Invalid argument"])
def test_what_a_rule_reads_stays_though_it_looks_like_a_name(tmp_path, line):
    assert not redacted_text(tmp_path, line + "\n").report["unchecked"]


@pytest.mark.parametrize("example", sorted(ROOT.glob("examples/*")), ids=lambda path: path.stem)
def test_the_examples_keep_their_causes(tmp_path, example):
    private = ["cn157", "cn021", "node047", "gpu001", "compute-0-0", "nsd0", "10.1.2.", "10.2.0."]
    assert not redacted(tmp_path, example).leaks(private)
