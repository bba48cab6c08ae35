solverkit_solver(
  chess.cpp session.cpp
  drawing/svg.cpp drawing/terminal.cpp
  laws/intent.cpp laws/legal_moves.cpp laws/position.cpp
  notation/command.cpp notation/epd.cpp notation/fen.cpp notation/main_line.cpp notation/pgn.cpp
  notation/pgn_repair.cpp notation/pgn_tag.cpp notation/pgn_word.cpp notation/san.cpp notation/spelling.cpp
  play/command_play.cpp play/display.cpp play/fen_play.cpp play/pgn_play.cpp play/settings.cpp
  play/story.cpp)
