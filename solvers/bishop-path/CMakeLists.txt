solverkit_solver(answer.cpp numbers.cpp picture.cpp query_reader.cpp)
