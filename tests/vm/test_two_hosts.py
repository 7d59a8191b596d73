"""The probe between two guests. node1 calls, node2 listens."""
import contextlib

import pytest
from support import PATIENCE, alarms, causes
from testbed.guests import AS_USER, LOW_MEMLOCK


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


def listen(guest, options='', before=''):
    return guest.start(f'{before} ibdoctor probe --listen --wait {PATIENCE} --json {options}')


def probe(nodes, options='', listener_options='', before_listener=''):
    """The reports of the caller and of the listener."""
    listener = listen(nodes[1], listener_options, before_listener)
    return nodes[0].report(f'ibdoctor probe 10.0.0.2 --wait {PATIENCE} {options}'), listener.report()


def rows(report, name):
    return next(table['rows'] for table in report['tables'] if table['name'] == name)


def first(report):
    return alarms(report)[0]


def await_listener(guest):
    guest.check('until ss -Hltn sport 18525 | grep -q .; do sleep 0.1; done')


@contextlib.contextmanager
def jumbo_frames(*guests):
    with contextlib.ExitStack() as stack:
        for guest in guests:
            stack.enter_context(guest.changed('ip link set eth0 mtu 9000', 'ip link set eth0 mtu 1500'))
        yield


def test_a_healthy_path_is_ok_on_both_sides(nodes):
    caller, listener = probe(nodes, before_listener=AS_USER)
    assert caller['verdict'] == listener['verdict'] == 'ok'
    assert rows(caller, 'ends') == rows(listener, 'ends')[::-1] == [
        ['node1', 'rxe0:1', 'RoCE v2, GID 1 (10.0.0.1), MTU 1024'],
        ['node2', 'rxe0:1', 'RoCE v2, GID 1 (10.0.0.2), MTU 1024']]
    [[verbs, cm, latency, bandwidth]] = rows(caller, 'path')
    assert (verbs, cm) == ('ok', 'ok') and float(latency.split()[0]) > 0 and float(bandwidth.split()[0]) > 0
    assert rows(listener, 'path') == rows(caller, 'path')


@pytest.mark.parametrize('method', [slow('cm'), 'ud'])
def test_the_ways_of_iwarp_and_efa(nodes, method):
    caller, listener = probe(nodes, f'--method {method}')
    assert caller['verdict'] == listener['verdict'] == 'ok'


@pytest.mark.parametrize('packets', ['udp dport 4791', slow('ip protocol udp udp dport 4791')])
def test_a_firewall(nodes, packets):
    with nodes[1].dropping(packets):
        reports = probe(nodes)
    for report in reports:
        assert causes(report) == ['ip-config'] and '4791' in first(report)['title']


@pytest.mark.slow
def test_a_gid_that_does_not_reach_the_peer(nodes):
    with nodes[1].dropping('meta nfproto ipv6'):
        caller, _ = probe(nodes, '--gid-index 0')
    assert causes(caller) == ['gid-index'] and first(caller)['confidence'] == 'confirmed'
    assert 'index 1 on node1' in first(caller)['fix']


def test_a_path_that_drops_large_packets(nodes):
    with jumbo_frames(*nodes), nodes[1].dropping('udp dport 4791 meta length gt 1500'):
        reports = probe(nodes)
    for report in reports:
        assert causes(report) == ['mtu-mismatch'] and report['verdict'] == 'fault'
        assert first(report)['confidence'] == 'confirmed' and '2048' in first(report)['title']


def test_ports_with_different_mtus(nodes):
    with jumbo_frames(nodes[0]):
        caller, _ = probe(nodes)
    assert causes(caller) == ['mtu-mismatch']
    assert '4096 on node1, 1024 on node2' in first(caller)['evidence'][0]['text']


@pytest.mark.parametrize('peer, cause, words', [('10.0.0.99', 'peer-died', 'down or absent'),
                                                ('10.0.0.2', 'peer-died', 'No probe is listening'),
                                                ('10.9.9.9', 'ip-config', 'routes')])
def test_an_absent_peer(guest, peer, cause, words):
    finding = first(guest.report(f'ibdoctor probe {peer} --wait 0'))
    assert finding['cause'] == cause and words in finding['title']


@pytest.mark.slow
def test_a_peer_that_dies_is_not_taken_for_a_firewall(nodes):
    with nodes[1].dropping('udp dport 4791'):
        listener = nodes[1].start('''
            ibdoctor probe --listen &
            until rdma resource show qp | grep -q 'type RC state RTS'; do sleep 0.05; done
            kill -9 $!''')
        caller = nodes[0].report(f'ibdoctor probe 10.0.0.2 --wait {PATIENCE}')
        listener.wait()
    assert causes(caller) == ['peer-died'] and first(caller)['where'] == [{'node': 'node2'}]


def test_a_fault_of_the_listener_is_placed_there(nodes):
    for report in probe(nodes, before_listener=f'{LOW_MEMLOCK} {AS_USER}'):
        assert causes(report)[0] == 'memlock-limit'
        assert {place['node'] for place in first(report)['where']} == {'node2'}


def test_strangers_neither_get_in_nor_use_up_the_listener(nodes):
    listener = listen(nodes[1], '--token sesame-42')
    await_listener(nodes[1])
    nodes[0].check(r'''bash -c 'for text in "" "GET / HTTP/1.0" "IBDR\1\1\377\377" "IBDR\1\4\0\10"; do
                                    printf "$text" >/dev/tcp/10.0.0.2/18525
                                done' ''')
    refused = nodes[0].report('ibdoctor probe 10.0.0.2 --token wrong')
    assert refused['verdict'] == 'unknown' and 'token' in refused['unchecked'][0]['why']
    caller = nodes[0].run('IBDOCTOR_PROBE_TOKEN=sesame-42 ibdoctor probe 10.0.0.2 --save -')
    served = listener.wait()
    assert caller.returncode == served.returncode == 0
    assert 'sesame' not in caller.stdout + caller.stderr + served.stdout + served.stderr


@pytest.mark.slow
def test_the_listener_gives_up(guest):
    report = guest.report('ibdoctor probe --listen --wait 1')
    assert report['verdict'] == 'unknown' and 'no probe called' in report['unchecked'][0]['why']
