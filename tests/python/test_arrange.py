import pickle

import leaper


def test_several_pieces_are_arranged():
    board = leaper.Board.from_text("A.B\n#.C")
    search = leaper.Search(None, board)
    found = search.arrange("A=0,2 B=0,0", piece={"A": "wazir", "B": "king"})
    assert (found.moves, found.cost, found.path[0]) == (4, 4, ((0, 2), (1, 1)))
    picture = found.svg()
    board[0, 1] = "#"
    assert "animateTransform" in picture and found.svg() == picture
    assert pickle.loads(pickle.dumps(found)).svg() == picture
    assert search.arrange("A=0,2", piece={"A": "wazir"}) is None


def test_a_game_gives_the_rules():
    search = leaper.Search(game="chess", fen="3/1N1/R2/2B")
    assert search.arrange(solitaire=True).path == [((1, 1), (3, 2)), ((3, 2), (2, 0))]
