solverkit_solver(
  session.cpp
  drawing/ascii_board.cpp drawing/svg.cpp drawing/terminal.cpp
  laws/explain.cpp laws/intent.cpp laws/legal_moves.cpp laws/position.cpp
  notation/command.cpp notation/fen.cpp notation/pgn_lexer.cpp notation/pgn_tag.cpp notation/referee.cpp
  notation/san.cpp notation/typeset.cpp
  play/command_play.cpp play/display.cpp play/pgn_play.cpp)
