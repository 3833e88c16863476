"""`gaussct controls`: which check catches each planted leak, and whether Memcheck alone does."""
