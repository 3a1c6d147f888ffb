from bench import league


def test_the_leagues_benchmark_runs(capsys):
    assert league.main(entries=3, runs=10, workers=2)
    assert capsys.readouterr().out.startswith("3 entries, 30 duels")
