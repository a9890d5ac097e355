"""The Panda3D scene, cameras and pictures. Draws what it is handed."""
