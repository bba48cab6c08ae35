"""Follows the statement, and shares nothing with the main solution."""

print(sum(int(input()) for _ in range(int(input()))))
