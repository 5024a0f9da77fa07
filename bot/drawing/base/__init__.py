"""What every picture is made with: geometry, the palette, sprites, lettering and PNG encoding."""
