"""Every way of printing an address gets the replacement that its plain form gets."""

import ipaddress
import json
import random
import re

import pytest
from bundle.bundles import redacted_text, same_lots, unpack
from support import run

FAILURE = "ibv_create_qp failed: Cannot allocate memory"
SEEDS = [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 8))]
LINK_LOCAL, MAPPED, QUEUE_PAIR = bytes.fromhex("fe80" + "00" * 6), bytes(10) + b"\xff\xff", bytes.fromhex("80000208")


def joined(separator, form="{}", size=1, head=b"", order="big"):
    def spell(address):
        data = head + address
        return separator.join(form.format(int.from_bytes(data[at:at + size], order))
                              for at in range(0, len(data), size))
    return spell


def within(frame, spell):
    return lambda address: frame.format(spell(address))


def backwards(spell):
    return lambda address: spell(address[::-1])


def number(form="{}", order="big", head=b"", signed=False):
    return lambda address: form.format(int.from_bytes(head + address, order, signed=signed))


def gid(address):
    return str(ipaddress.ip_address(LINK_LOCAL + address))


DOTTED, PAIRS, FOURS = joined("."), joined(":", "{:02x}"), joined(":", "{:04x}", 2)
PLAIN = {4: DOTTED, 6: PAIRS, 8: FOURS}

# By the size of the address. These show by themselves what they are.
EVIDENT = {
    4: [*(within(frame, joined("-")) for frame in ["ip-{}", "ec2-{}", "{}:4791", "7-{}", "mlx5_0-{}", "{}-1000"]),
        within("ib0_{}_4791", joined("_")), joined("-", "{:03}"), joined(".", "{:03}"), joined(":", "{:02}"),
        *(within(frame, DOTTED) for frame in ["addr{}x", "{}.4791", "1.{}", "0:0:0:0:0:ffff:{}"]),
        within("{}.in-addr.arpa", backwards(DOTTED)), lambda address: f"{DOTTED(address[2::-1])}.in-addr.arpa",
        number("{:08X}:12B7", "little"), number("ip {}"), number("addr={:#x}"), number("s_addr={}", "little"),
        number("{}", "little", MAPPED[8:]), number("{:#x}", "little", MAPPED[8:]), number("{}", "big", MAPPED[8:]),
        *(joined(separator, head=MAPPED) for separator in [" ", ", ", ".", ":"]), joined(":", "{:x}", head=MAPPED),
        joined(":", "{:02}", head=MAPPED[10:]), joined(":", "{:04x}", 2, MAPPED[10:])],
    6: [*(joined(separator, "{:02x}") for separator in "-_. "), joined(":", "{:x}"), joined(", ", "{:#04x}"),
        *(joined(separator, "{:04x}", 2) for separator in ".:-"), within("hwaddr{}link", PAIRS),
        within("mac{}", joined(".", "{:04x}", 2))],
    8: [*(joined(separator, "{:02x}") for separator in ":-_. "), joined(":", "{:x}"), joined(" ", "{:#x}"),
        joined(" ", "{:04x}", 2), joined(":", "{:x}", 2), within("guid{}:1", FOURS), number(), number("{:#x}"),
        within("gid{}port", gid), lambda address: gid(address).replace(":", "-"),
        *(joined(separator, form, head=head) for separator in ":. " for form in ["{}", "{:02x}"]
          for head in [LINK_LOCAL, QUEUE_PAIR + LINK_LOCAL]), joined(":", "{:x}", head=QUEUE_PAIR + LINK_LOCAL),
        joined(" ", "{:08x}", 4, LINK_LOCAL), joined(" ", "{:08x}", 4, LINK_LOCAL, "little"),
        lambda address: ".".join((LINK_LOCAL + address).hex()[::-1]) + ".ip6.arpa"],
}
# These do if the address is an RDMA vendor's.
BY_VENDOR = {
    6: [within("[{}]", joined(" ")), joined("."), joined(":", "{:06x}", 3)],
    8: [within("[{}]", joined(" ")), joined(":"), *(joined(separator, "{:08x}", 4) for separator in " _-"),
        joined(":", "{:#x}", 4), joined(" ", "{}", 4), number("{}", "little"),
        within("hi={}", joined(" lo=", "{:#x}", 4))],
}
# These look like any number, unless the address also occurs plainly.
AMBIGUOUS = {
    4: [number(), number("{}", "little"), number("{}", signed=True), number("{:#x}"), number("{:08X}", "little"),
        within("{},18,183", joined(",")), within("[{}]", joined(" ")), joined(", "), joined(" ", "{:#04x}"), PAIRS,
        FOURS, within("4791{}", DOTTED)],
    6: [number(), number("{:#x}"), lambda address: PAIRS(address[2:]), lambda address: PAIRS(address[3:])],
    8: [lambda address: number("{:#x}")(address[4:]), lambda address: FOURS(address[4:])],
}


def draw(rng, size, vendor=False):
    """With three decimal digits and a hex letter in each byte, so that no spelling reads as another."""
    address = bytes(rng.sample(range(0xa1, 0xa9), 1) + rng.sample(range(0xaa, 0xff), size - 1))
    return bytes.fromhex("b8599f") + address[3:] if vendor else address


def scrubbed(folder, *texts):
    run("bundle", "--redact", "--no-node", "-o", folder / "case.tar.gz", "-", env=same_lots(),
        stdin=f"{FAILURE} | {' | '.join(texts)}\n")
    return json.loads(unpack(folder / "case.tar.gz")["snapshot.json"])["events"][0]["text"].split(" | ")[1:]


def parts(text):
    return [part.lstrip("0") for part in re.findall("[0-9a-f]+", text.lower().replace("0x", " "))]


def address_in(plain):
    return ipaddress.ip_address(plain).packed if "." in plain else bytes.fromhex(plain.replace(":", ""))


def cases(*tables):
    return [pytest.param(size, spell, table is BY_VENDOR, id=spell(bytes(range(201, 201 + size))))
            for table in tables for size in table for spell in table[size]]


@pytest.mark.parametrize("size, spell, vendor", cases(EVIDENT, BY_VENDOR, AMBIGUOUS))
@pytest.mark.parametrize("seed", SEEDS)
def test_a_spelling_gets_the_replacement_of_the_plain_form(tmp_path, seed, size, spell, vendor):
    rng = random.Random(f"{seed} {spell(bytes(size))}")
    address = draw(rng, size, vendor)
    step = rng.choice([1, -1])
    spelled, plain = scrubbed(tmp_path, *[spell(address), PLAIN[size](address)][::step])[::step]
    alias = address_in(plain)
    assert alias != address
    assert parts(spelled) == parts(spell(alias)) or "::ffff:" + plain == spelled


@pytest.mark.parametrize("size, spell, vendor", cases(EVIDENT, BY_VENDOR))
@pytest.mark.parametrize("seed", SEEDS[1:])
def test_a_spelling_goes_without_its_plain_form(tmp_path, seed, size, spell, vendor):
    address = draw(random.Random(f"{seed} {spell(bytes(size))}"), size, vendor)
    private = set(parts(spell(address))) - set(parts(spell(bytes(size)))) - set(parts(spell(b"\xff" * size)))
    [spelled] = scrubbed(tmp_path, spell(address))
    # Octets are drawn at random, and so may come up again.
    assert len(private & set(parts(spelled))) <= (len(private) // 2 if size == 4 or "arpa" in spelled else 0)


@pytest.mark.parametrize("escape", ["%{:02X}", "%25{:02x}", "\\u{:04x}", "\\\\u{:04X}", "\\{:c}", "[{:c}]", "\\x{:x}"])
@pytest.mark.parametrize("plain", ["131.169.74.77", "3c:ec:ef:17:42:63", "2001:db8:85a3::8a2e:370"])
def test_an_escaped_separator(tmp_path, plain, escape):
    if "x{" in escape and "::" in plain:
        plain = ipaddress.ip_address(plain).exploded
    escaped, alias = scrubbed(tmp_path, re.sub("[.:]", lambda sign: escape.format(ord(sign[0])), plain), plain)
    assert escaped == alias != plain


@pytest.mark.parametrize("blank", ["%20", "%0A", "\\n", "\\t", "\\u0020", "\\040", "#012"])
def test_an_address_after_an_escaped_blank(tmp_path, blank):
    texts = ["131.169.74.77", "3c:ec:ef:17:42:63", "fe80::3eec:efff:fe17:4263"]
    assert [text[3:] for text in scrubbed(tmp_path, *(f"to{blank}{text}" for text in texts))] == scrubbed(
        tmp_path, *texts)


@pytest.mark.parametrize("plain, cuts", [
    ("131.169.74.77", range(3, 12)), ("3c:ec:ef:17:42:63", range(1, 17)), ("0x3cecef0300174263", range(3, 18)),
    ("3cec:ef03:0017:4263", range(1, 19)), ("3cec.ef17.4263", range(1, 14)),
    ("fe80::3eec:efff:fe17:4263", range(7, 22)),
    ("00:00:00:00:00:00:00:00:00:00:255:255:131:169:74:77", range(30, 50))])
def test_an_address_that_a_wrapped_line_has_cut(tmp_path, plain, cuts):
    [alias] = scrubbed(tmp_path, plain)
    assert {scrubbed(tmp_path, f"{plain[:cut]} {plain[cut:]}")[0] for cut in cuts} == {alias} != {plain}


@pytest.mark.parametrize("cut", range(4, 12))
def test_a_message_that_is_wrapped_within_its_address(tmp_path, cut):
    address = "131.169.74.77"
    bundle = redacted_text(tmp_path, f"cn1: [E] VERBS RDMA rdma write error IBV_WC_RETRY_EXC_ERR to {address[:cut]}\n"
                                     f"{address[cut:]} (cn2) on mlx5_0 port 1 fabnum 0 vendor_err 129\n")
    assert bundle.snapshot["events"] and bundle.leaks(["131.169", "169.7", "74.77"]) == []


@pytest.mark.parametrize("text, private", [
    ("3c:ec:ef:17:42", "17:42"), ("00:00:00:00:00:00:00:00:00:00:255:255:131:169", "131:169"), ("131.169/16", "131"),
    ("to 131.169.74.", "169.74"),
    ("131.169.74.774791", "131.169"), ("131.169.74.77131.169.74.78", "169.74"), ("131.169.xx.77", "131.169"),
    ("3.a.5.8.8.b.d.0.1.0.0.2.ip6.arpa", "a.5.8")])
def test_a_part_of_an_address(tmp_path, text, private):
    assert private not in scrubbed(tmp_path, text)[0]


def test_numbers_that_are_no_address_stay(tmp_path):
    texts = ["2026-11-12-10-20-30", "13:11:40:123", "0000:3b:00:0", "15b3:1017", "1 2 3 4 5 6", "0,1,13,200,7",
             "00000000 00008813 10000e4b 0000a8d2", "4.1.5. 2", "1.14.0 2.5", "1767225600", "0x80000000",
             "9223372036854771712", "4294967295", "-2147483648", "100%", "255 255 255 255"]
    assert scrubbed(tmp_path, *texts) == texts


def test_hosts_that_a_cloud_has_named_keep_their_pairs(tmp_path):
    bundle = redacted_text(tmp_path, "".join(
        f"ip-10-77-88-{host}: VERBS RDMA rdma write error IBV_WC_RETRY_EXC_ERR to 10.77.88.99 (ip-10-77-88-99) on "
        "mlx5_0 port 1\n" for host in range(11, 15)))
    pairs = bundle.snapshot["pairs"]
    assert len({pair["host"] for pair in pairs}) == 4 and bundle.leaks(["77-88", "77.88"]) == []
    assert {pair["peer_name"] for pair in pairs} == {"ip-" + pairs[0]["peer"].replace(".", "-")}
