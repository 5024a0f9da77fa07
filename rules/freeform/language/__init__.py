"""Reads and offers Freeform's orders. They come from the GM's file, so none is declared here."""
