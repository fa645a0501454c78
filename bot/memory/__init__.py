"""What each character has witnessed, the campaign's lore, and finding what matters in them."""
