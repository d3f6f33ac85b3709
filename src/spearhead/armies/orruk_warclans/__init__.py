"""Orruk Warclans."""
