"""The mesh's schedule and conclusions, on routes that OpenSM gave a three-level fabric."""
import itertools
import json
import os
import pickle
import random
import subprocess
import sys
from pathlib import Path

import pytest
import support
from support import alarms
from testbed import hosts, storms
from testbed.ibtools import without_adapters
from testbed.topology import fat_tree3


@pytest.fixture(scope='module')
def fabric(tmp_path_factory):
    return storms.Cluster(fat_tree3(6, 54), support.IBDOCTOR, tmp_path_factory.mktemp('fabric') / 'fabric.json')


def cables(fabric, pair):
    return {part for part in fabric.parts(*pair) if len(part) == 2}


@pytest.fixture
def mesh(fabric, tmp_path):
    def run(*arguments, count=54, routes=True, lossy=None, slow=None, silent=(), internal=None):
        """The report, and the pairs of each round."""
        names, nodes = fabric.hosts[:count], {}
        for number, name in enumerate(names):
            nodes[name] = hosts.snapshot(name, number, links=False)
            hosts.address(nodes[name]['hosts'][0]['devices'][0], fabric.net.nodes[name].guid + 1, fabric.lids[name])
            if internal:
                devices = nodes[name]['hosts'][0]['devices']
                devices.append({'name': internal, 'ports': [{'number': 1, 'state': 4, 'layer': 1, 'sm_lid': 1}]})
        links = {pair: cables(fabric, pair) for pair in itertools.permutations(names, 2)}
        world = tmp_path / 'world'
        world.write_bytes(pickle.dumps(
            {'nodes': nodes, 'links': links, 'lossy': lossy, 'slow': slow, 'silent': silent}))
        player = Path(__file__).with_name('play_nodes.py')
        (tmp_path / 'clush').write_text(f'#!/bin/sh\nexec {sys.executable} -S {player} {world} "$@"\n')
        (tmp_path / 'clush').chmod(0o755)
        # Without a file of routes the command scans, and must meet no real adapter.
        command = without_adapters([support.IBDOCTOR, 'cluster', '--json', '--engine=clush', '--mesh', '-w',
                                    ','.join(names), *arguments, *[fabric.snapshot] * routes])
        done = subprocess.run(command, capture_output=True, text=True, check=False,
                              env={'PATH': f"{tmp_path}:{os.environ['PATH']}"})
        assert not done.stderr
        report = support.parse_report(done)
        return report, [json.loads(line) for line in (tmp_path / 'world.rounds').read_text().splitlines()]

    return run


def test_every_node_and_link_is_covered_and_the_meshs_own_load_is_no_fault(fabric, mesh):
    report, rounds = mesh()
    assert report['verdict'] == 'ok' and not report['findings']
    for pairs in rounds:
        assert len(set(itertools.chain(*pairs))) == 2 * len(pairs)
    used = set().union(*(cables(fabric, pair) for pair in itertools.combinations(fabric.hosts, 2)))
    assert set().union(*(cables(fabric, pair) for pairs in rounds[:6] for pair in pairs)) == used
    assert f'crossed {len(used) - 54} of the 108 links' in report['notes'][-1]


@pytest.mark.parametrize('count', [2, 5, 6])
def test_enough_partners_make_every_pair_once(mesh, count):
    report, rounds = mesh('--partners', 99, count=count, routes=False)
    first = [frozenset(pair) for pairs in rounds[:count - 1 + count % 2] for pair in pairs]
    assert len(first) == len(set(first)) == count * (count - 1) // 2
    assert report['verdict'] == 'ok' and 'ibdoctor fabric --save' in report['unchecked'][0]['why']


@pytest.mark.parametrize('fault, kind, seed', [
    ('lossy', 'cable', 1), ('slow', 'cable', 2), ('lossy', 'host', 3),
    *(pytest.param(fault, 'cable', seed, marks=pytest.mark.slow)
      for fault in ('lossy', 'slow') for seed in range(4, 14))])
def test_a_bad_cable_is_named(fabric, mesh, tmp_path, fault, kind, seed):
    part = fabric.choose(kind, random.Random(seed))
    report, _ = mesh('--save', tmp_path / 'saved.json', **{fault: part})
    assert fabric.blamed(alarms(report)[0]) == part
    assert support.report('explain', tmp_path / 'saved.json')['findings'] == report['findings']


def test_without_routes_the_shared_end_is_named(fabric, mesh):
    report, _ = mesh(count=9, routes=False, lossy=fabric.cable('host4', 1))
    assert [place['node'] for place in alarms(report)[0]['where']] == ['host4']


def test_a_node_that_falls_silent_is_asked_once(mesh):
    report, rounds = mesh(count=8, silent=['host2'])
    assert report['verdict'] == 'ok' and [gap['what'] for gap in report['unchecked'] if 'mesh' in gap['what']] == [
        'the mesh on host2']
    assert sum('host2' in pair for pairs in rounds for pair in pairs) == 1


def test_ports_that_never_leave_their_host_are_not_paired(mesh):
    _, rounds = mesh(count=2, routes=False, internal='scif0')
    assert sum(map(len, rounds)) == 1
