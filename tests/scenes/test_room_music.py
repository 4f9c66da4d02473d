from blackjack_game.arcade.edition1.run import Run
from blackjack_game.ui.backdrop import FELTS
from blackjack_game.ui.music import LOBBY
from tools.gallery.tours.arcade import jump


def listen(game):
    rooms = []
    game.app.audio.music = rooms.append
    return rooms


def test_the_music_follows_the_table_and_calms_down_on_leaving(launch_game):
    game = launch_game((400, 240))
    rooms, levels = listen(game), []
    game.app.audio.intensity = levels.append
    for table, room in (("downtown", "bar"), ("vegas", "desert")):
        game.sit("10S 6D 9H 10C KD", table)
        assert rooms[-1] == room
    levels.append(1)
    game.app.host.go_home()
    game.frame()
    assert (rooms[-1], levels[-1]) == (LOBBY, 0)


def test_the_music_follows_the_floors_of_a_run(launch_game):
    game = launch_game((400, 240))
    rooms = listen(game)
    for floor in range(1, 5):
        jump(game, Run(7), floor=floor, met=(True,) * floor)
        assert rooms[-1] == FELTS[game.mode.run.dealer.felt].room
    assert len(set(rooms)) > 1
