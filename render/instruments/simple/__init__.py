"""The instruments as visitors see them: one large picture and a plain sentence."""
