solverkit_solver(
  answer.cpp
  counting/sweep.cpp
  exploring/exploration.cpp exploring/map.cpp exploring/picture.cpp
  reading/floor_choice.cpp reading/line_forms.cpp reading/line_parser.cpp reading/map_builder.cpp
  reading/map_reader.cpp reading/pack.cpp reading/ragged_rows.cpp reading/vector_pack.cpp)
