package shop;

public class Shelf {}
