"""Lists of nodes and other options, against an engine that only notes its arguments."""
import pytest
from support import report, run


@pytest.fixture
def launched(tmp_path):
    (tmp_path / 'clush').write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" >{tmp_path}/arguments\n')
    (tmp_path / 'clush').chmod(0o755)

    def launch(*arguments):
        """The report, and the nodes that the engine was given, if it ran."""
        found = report('cluster', *arguments, env={'PATH': str(tmp_path)})
        words = (tmp_path / 'arguments').read_text().split('\n') if (tmp_path / 'arguments').exists() else []
        return found, [name for flag, names in zip(words, words[1:]) if flag == '-w' for name in names.split(',')]

    return launch


@pytest.mark.parametrize('arguments, names', [
    (['-w', 'n[08-10,3],login'], 'n08 n09 n10 n3 login'),
    (['-w', 'r[1-2]n[9-10]-ib.example'], 'r1n9-ib.example r1n10-ib.example r2n9-ib.example r2n10-ib.example'),
    (['-w', ' a\r\nb, c\n', '-w', 'a'], 'a b c'),
    (['-w', 'n[1-5]', '-x', 'n[2-3],other'], 'n1 n4 n5'),
])
def test_lists(launched, arguments, names):
    assert launched(*arguments)[1] == names.split()


def test_more_names_than_fit_one_argument(launched):
    found, names = launched('-w', 'a-rather-long-name[00001-20000]')
    assert len(set(names)) == 20000 and found['verdict'] == 'unknown'
    assert [gap['what'] for gap in found['unchecked']] == ['a-rather-long-name[00001-20000]']


@pytest.mark.parametrize('nodes, words', [
    *((name, 'starts with a letter') for name in [
        'a;b', '$(id)', '`id`', '-v', 'a,-v', 'a|b', "a'b", 'root@a', 'exec:a', '^file',
        'a/b', 'n%h', 'n*', 'a]', 'n\u00e9', 'n[1-2]&']),
    *((name, 'write ranges') for name in ['n[1-', 'n[]', 'n[5-1]', 'n[a-c]', 'n[1-99999999999]', 'n[1-999][1-999]']),
    ('@compute', 'nodeset -f'), ('n' * 254, '253'), (f'n[{"0" * 300}1-9]', '253'), ('', 'empty'), (' , ', 'empty'),
])
def test_what_is_no_name_reaches_no_engine(launched, nodes, words):
    found, names = launched(f'--nodes={nodes}')
    assert not names and found['verdict'] == 'unknown' and words in found['unchecked'][0]['why']


@pytest.mark.parametrize('arguments, words', [
    ('', '-w'), ('-w a --engine ssh', 'clush, pdsh or srun'), ('-w a', 'ibdoctor explain'),
    ('-w a --engine pdsh', 'no pdsh'),
    ('-w a --timeout 0', '--timeout'), ('-w a --partners 0', '--partners'), ('-w a --program=-x', '--program'),
])
def test_wrong_usage(tmp_path, arguments, words):
    done = run('cluster', *arguments.split(), env={'PATH': str(tmp_path)})
    assert done.returncode == 3 and words in done.stderr
