"""The reader of snapshots, against Python's JSON."""
import json
import random

import pytest
from support import explain, run
from testbed import hosts

SCHEMA = '{"schema":"ibdoctor.snapshot/1",'


def resaved(text):
    return json.loads(run('explain', '-', '--save', '-', stdin=text).stdout)


def test_any_text_survives_any_spelling_and_every_block_boundary():
    chance = random.Random(1)
    alphabet = 'ab"\\/\b\f\n\r\t\x01\x7f \u00e9\u20ac\U0001f600'
    facts = {f'key{number}\u00e9': ''.join(chance.choices(alphabet, k=chance.randrange(60))) for number in range(20000)}
    ports = [{'number': 1, 'rate': 2.5e1, 'guid': '0xffffffffffffffff'}]
    written = [{'name': 'node1', 'facts': facts, 'devices': [{'name': 'mlx5_0', 'ports': ports}]}]
    snapshot = {'schema': 'ibdoctor.snapshot/1', 'later': [{'a': [None, -1.5e3, {}, []]}], 'hosts': written}
    for options in {'ensure_ascii': False}, {'indent': '\t', 'separators': (' ,\r', ' : ')}:
        assert resaved(json.dumps(snapshot, **options))['hosts'] == written


@pytest.mark.parametrize('rest, words', [
    ('"hosts":[{"name":"a"', 'cut off'), ('"hosts":[{"name":"a\nb"}]}', 'broken across lines'),
    ('\n\n"hosts":[{} {}]}', 'line 3'), ('"hosts":[{},]}', 'not an object'), ('"hosts":[],}', 'key is missing'),
    ('"hosts":[{"name":"\\u0000"}]}', 'escape'), ('"hosts":[{"name":"\\ud800x"}]}', 'escape'),
    ('"hosts":[],"hosts":[]}', 'twice'), ('"hosts":[{"name":7}]}', 'hosts: name: wrong type'),
    ('"time":9223372036854775808}', 'time'), ('"rdma_lines":-1}', 'rdma_lines'), ('"rdma_lines":1.5}', 'rdma_lines'),
    ('"hosts":[{"devices":[{"name":"a","ports":[{"number":256}]}]}]}', 'number'),
    ('"hosts":[{"devices":[{"name":"a","ports":[{"rate":nan}]}]}]}', 'rate'),
    ('"later":' + '[' * 100000, 'too deeply'), ('"hosts":[]} and more', 'what follows'),
], ids=lambda value: value[:24])
def test_damage_is_named(rest, words):
    found = explain(SCHEMA + rest)
    assert found['verdict'] == 'unknown' and words in found['unchecked'][0]['why']


def test_a_newer_format_is_named_before_its_content_is_judged():
    assert 'newer' in explain('{"schema":"ibdoctor.snapshot/2","hosts":7}')['unchecked'][0]['why']


def test_one_damaged_file_costs_only_itself(tmp_path):
    chance, text = random.Random(2), json.dumps(hosts.snapshot('node1', 1)).encode()
    (tmp_path / 'whole').write_bytes(text)
    for number in range(300):
        at = chance.randrange(40, len(text))
        (tmp_path / f'cut{number}').write_bytes(text[:at])
        (tmp_path / f'changed{number}').write_bytes(text[:at] + bytes([chance.randrange(256)]) + text[at + 1:])
    saved = json.loads(run('explain', tmp_path, '--save', '-').stdout)
    assert sum('/cut' in gap['what'] for gap in saved['gaps']) == 300
    assert saved['hosts'][-1] == resaved(text)['hosts'][0]
